"""A drawn face that the face models accept, so that tests need no recording of a person."""

import cv2
import numpy as np

SKIN, SHADE, HAIR = (150, 178, 222), (112, 138, 188), (35, 42, 58)


def face(opening=1.0, frown=0.0, look=0.0, shift=0):
    picture = np.full((720, 960, 3), (196, 190, 182), np.uint8)

    def oval(x, y, width, height, colour, on=picture):
        cv2.ellipse(on, (int(480 + x + shift), int(y)), (int(width), int(height)), 0, 0, 360, colour, -1, cv2.LINE_AA)

    def line(x, y, to_x, to_y, colour, width):
        ends = (int(480 + x + shift), int(y)), (int(480 + to_x + shift), int(to_y))
        cv2.line(picture, *ends, colour, width, cv2.LINE_AA)

    oval(0, 760, 300, 170, (110, 80, 60))
    oval(0, 560, 75, 90, SHADE)
    oval(0, 290, 172, 190, HAIR)
    oval(0, 360, 150, 200, SHADE)
    oval(0, 352, 136, 186, SKIN)
    for side in (-1, 1):
        oval(side * 62, 316, 44, 26, SHADE)
        line(side * 16, 340, side * 26, 400, SHADE, 8)
    oval(0, 412, 32, 12, SHADE)
    picture[:] = cv2.GaussianBlur(picture, (0, 0), 6)
    for side in (-1, 1):
        x, height, y = side * 62, 13 * opening, 320 + 6 * (1 - opening)
        eye, mask = np.full_like(picture, 235), np.zeros(picture.shape[:2], np.uint8)
        oval(x + 12 * look, 319, 14, 14, (40, 60, 85), eye)
        oval(x + 12 * look, 319, 6, 6, (10, 10, 10), eye)
        oval(x, y - 2, 32, height + 2, HAIR)
        if opening > 0.2:
            oval(x, y, 29, height, 255, mask)
            picture[mask > 127] = eye[mask > 127]
        line(side * (28 - 12 * frown), 278 + 20 * frown, side * 68, 268 + 16 * frown, HAIR, 11)
        line(side * 68, 268 + 16 * frown, side * 102, 280 + 8 * frown, HAIR, 9)
        oval(side * 15, 411, 8, 5, (60, 75, 120))
    oval(0, 466, 50, 16, (110, 110, 190))
    line(-48, 464, 48, 464, (60, 60, 120), 3)
    return cv2.resize(cv2.GaussianBlur(picture, (0, 0), 1.5), (400, 300), interpolation=cv2.INTER_AREA)


def jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()


def write_video(path, pictures, fps=20):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), fps, pictures[0].shape[1::-1])
    for picture in pictures:
        writer.write(picture)
    writer.release()
    return path


def calm(fps=20):
    """Two seconds: a look to each side, and a blink."""
    blink = round(0.2 * fps)
    return [face(look=-0.7)] * fps + [face(look=0.7)] * (fps - blink) + [face(opening=0)] * blink


def tense(fps=20):
    """Two seconds of a frown and a stare."""
    return [face(frown=1)] * (2 * fps)


def y4m(pictures):
    frames = (b"FRAME\n" + cv2.cvtColor(each, cv2.COLOR_BGR2YUV_I420).tobytes() for each in pictures)
    return b"YUV4MPEG2 W400 H300 F20:1 Ip A1:1 C420jpeg\n" + b"".join(frames)
