FROM python:3.11-slim

RUN useradd --create-home --uid 1000 carelab && install -d -o carelab /data
WORKDIR /opt/carelab

COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

USER carelab
WORKDIR /data
ENV CARELAB_HOME=/data/carelab HF_HOME=/data/models
VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=60s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:7860/api/health')"]
CMD ["carelab", "serve", "--host", "0.0.0.0", "--port", "7860", "--no-browser"]
