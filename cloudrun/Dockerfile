# Build from the repository's root: docker build --file cloudrun/Dockerfile .
# That gives both services and the tick job. Add --target evaluation for the scheduled evaluation's job.
FROM python:3.12-slim AS source
WORKDIR /source
RUN python -m venv /opt/decroche
COPY requirements/production.txt requirements/
RUN /opt/decroche/bin/pip install --no-cache-dir --no-deps --requirement requirements/production.txt
COPY pyproject.toml README.md LICENSE ./
COPY shared/ shared/
COPY cloudrun/decroche_app/ cloudrun/decroche_app/

# What answers patients holds neither the offline engine nor the evaluation.
FROM source AS build-service
RUN rm --recursive shared/decroche_offline cloudrun/decroche_app/evaluation
RUN /opt/decroche/bin/pip install --no-cache-dir --no-deps .

FROM source AS build-evaluation
COPY requirements/evaluation.txt requirements/
RUN /opt/decroche/bin/pip install --no-cache-dir --no-deps --requirement requirements/evaluation.txt
RUN /opt/decroche/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim AS runtime
# pip compiles what it installs, but the base image has no bytecode for the standard library.
# The service could not save it, and would spend most of a second on it at every start.
RUN useradd --create-home --uid 10001 decroche && python -m compileall -q -x site-packages /usr/local/lib
ENV PATH=/opt/decroche/bin:$PATH
USER 10001
ENTRYPOINT ["decroche"]

FROM runtime AS evaluation
COPY --from=build-evaluation /opt/decroche /opt/decroche
CMD ["scheduled-eval"]

FROM runtime AS service
COPY --from=build-service /opt/decroche /opt/decroche
CMD ["serve", "voice", "--host", "0.0.0.0"]
