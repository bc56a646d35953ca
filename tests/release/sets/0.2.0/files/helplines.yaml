default_regions: {en: [XX], zh: [XX]}
regions:
  XX: {en: "Example line: 000 000", zh: "示例热线：000 000"}
ambulance:
  XX: {en: "Example ambulance: 001", zh: "示例急救：001"}
