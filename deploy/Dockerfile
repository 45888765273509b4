# UNTESTED: this image has never been built. Its context is the repository's root.

FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md app.py ./
COPY .streamlit/config.toml .streamlit/
COPY cases cases
COPY data/demo data/demo
COPY judge judge
COPY pages pages
COPY src src
RUN UV_PROJECT_ENVIRONMENT=/opt/memjudge uv sync --frozen --no-dev --no-editable --compile-bytecode --extra openai

FROM python:3.11-slim
# The font is for a report's picture.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /var/lib/memjudge memjudge
COPY --from=build /opt/memjudge /opt/memjudge
ENV PATH=/opt/memjudge/bin:$PATH MEMJUDGE_HOME=/var/lib/memjudge
USER memjudge
WORKDIR /var/lib/memjudge
EXPOSE 8501
ENTRYPOINT ["memjudge"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8501", "--no-browser"]
