# From the repository's root: docker build -f deploy/Dockerfile -t moonmoot .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE requirements-dev.txt ./
COPY client client
COPY docs/vocabulary.json docs/
COPY src src
RUN python -m venv /opt/moonmoot \
 && /opt/moonmoot/bin/pip install --no-cache-dir --constraint requirements-dev.txt ".[discord,postgres]"

FROM python:3.13-slim
COPY --from=build /opt/moonmoot /opt/moonmoot
RUN useradd --uid 8420 moonmoot && install -d -m 700 -o moonmoot /data
USER moonmoot
ENV PATH=/opt/moonmoot/bin:$PATH MOONMOOT_DATA=/data PORT=8420
VOLUME /data
EXPOSE 8420
HEALTHCHECK CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:${MOONMOOT_PORT:-$PORT}/healthz')"
ENTRYPOINT ["moonmoot"]
