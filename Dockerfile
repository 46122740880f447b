FROM node:24.19.0-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM base
# Temporal's native client trusts the system's certificates. Tesseract reads posters when no vision model is set.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates tesseract-ocr tesseract-ocr-chi-sim \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/knowledge knowledge
COPY --from=build /app/examples examples
RUN ln -s /app/dist/cli/main.js /usr/local/bin/cpir && install -d -o 1000 -g 1000 -m 700 /data

ENV NODE_ENV=production CPIR_DATA_DIR=/data CPIR_HOST=0.0.0.0 CPIR_PORT=8315 CPIR_METRICS_PORT=9464
# The image's user "node", by number so that an orchestrator can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 8315 9464
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.CPIR_METRICS_PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["cpir"]
CMD ["serve"]
