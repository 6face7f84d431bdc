# Node.js comes as a wheel among the build requirements, so the client needs no stage of its own.
FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src

COPY requirements/build.txt requirements/play.txt requirements/
RUN python -m venv /opt/build \
    && /opt/build/bin/pip install --no-compile --require-hashes -r requirements/build.txt \
    && python -m venv --without-pip /opt/llm-rpg \
    && /opt/build/bin/pip --python /opt/llm-rpg install --require-hashes -r requirements/play.txt

COPY pyproject.toml README.md ./
COPY scripts/build_hook.py scripts/
COPY engine engine
COPY server server
COPY web web
RUN /opt/build/bin/hatchling build --target wheel \
    && /opt/build/bin/pip --python /opt/llm-rpg install --no-deps dist/*.whl \
    && mkdir /data

FROM python:3.11-slim
COPY --from=build /opt/llm-rpg /opt/llm-rpg
# A new volume takes its owner from this folder.
COPY --from=build --chown=10001:10001 /data /data
ENV PATH=/opt/llm-rpg/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LLM_RPG_HOST=0.0.0.0 \
    LLM_RPG_PORT=8000 \
    LLM_RPG_DB=/data/llm-rpg.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['LLM_RPG_PORT']), 4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["llm-rpg", "serve"]
