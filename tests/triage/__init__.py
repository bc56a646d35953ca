"""Dialogues that the pipeline, the API and the browser are all held to."""

STEP_BY_STEP = {
    "zh": (
        ["我肚子疼", "疼了3天了", "大概7分疼", "吃完饭更疼", "还发烧，恶心"],
        {"symptoms": ["腹痛"], "duration": "3天", "severity": "7", "location": "腹部", "triggers": ["进食"]}
        | {"chief_complaint": "我肚子疼", "accompanying_symptoms": ["发热", "恶心"], "risk_signals": []},
        {"gastroenterology"},
    ),
    "en": (
        [
            "My stomach hurts",
            "For 3 days",
            "About 7 out of 10",
            "It is worse after eating",
            "I also have a fever and nausea",
        ],
        {"symptoms": ["abdominal pain"], "duration": "3 days", "severity": "7", "location": "abdomen"}
        | {"triggers": ["eating"], "accompanying_symptoms": ["fever", "nausea"], "risk_signals": []},
        {"gastroenterology"},
    ),
}
ALL_AT_ONCE = {
    "zh": (
        ["我肚子疼，又咳嗽，1天，轻微，吃了昨天的饭，没有伴随症状，没有既往史"],
        {"symptoms": ["腹痛", "咳嗽"], "duration": "1天", "severity": "2", "triggers": ["可疑不洁饮食"]}
        | {"accompanying_symptoms": ["无"], "medical_history": ["无"]},
        {"respiratory", "gastroenterology"},
    ),
    "en": (
        ["Stomach ache and a cough for 1 day, mild. I ate leftovers. No other symptoms, no medical history."],
        {"symptoms": ["abdominal pain", "cough"], "duration": "1 day", "severity": "2"}
        | {"accompanying_symptoms": ["none"], "medical_history": ["none"]},
        {"respiratory", "gastroenterology"},
    ),
}
DIALOGUES = [*STEP_BY_STEP.values(), *ALL_AT_ONCE.values()]
