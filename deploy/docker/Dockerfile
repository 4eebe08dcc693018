# From the top of the checkout: docker build -f deploy/docker/Dockerfile -t outrider .
# Add `--target browser` for the variant with Chromium.
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir "uv>=0.14,<0.15"
WORKDIR /src
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY handler handler
ENV UV_PROJECT_ENVIRONMENT=/opt/outrider
RUN uv sync --frozen --no-default-groups --extra redis --no-editable --compile-bytecode

FROM build AS build-browser
RUN ["uv", "sync", "--frozen", "--no-default-groups", "--all-extras", "--no-editable", "--compile-bytecode"]

FROM python:3.13-slim AS plain
# The image ships no bytecode for the standard library, and our user could not write any.
RUN python -m compileall -q /usr/local/lib/python3.13 && useradd --create-home --uid 10001 outrider
COPY --from=build /opt/outrider /opt/outrider
ENV PATH=/opt/outrider/bin:$PATH PORT=8765
# A quicker start: authorities are read from the hashed folder as needed, not all parsed twice.
ENV SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/etc/ssl/certs
USER 10001
WORKDIR /home/outrider
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["sh", "-c", "exec outrider serve --host 0.0.0.0 --port $PORT"]

FROM plain AS browser
USER 0
RUN apt-get update && apt-get install -y --no-install-recommends chromium && rm -rf /var/lib/apt/lists/*
COPY --from=build-browser /opt/outrider /opt/outrider
USER 10001

# The last stage is the default.
FROM plain
