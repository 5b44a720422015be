# Untested: see docs/cluster.md.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium chromium-sandbox fonts-noto-cjk tini \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/yinzheng
COPY --from=build /source/package.json /source/LICENSE /source/NOTICE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/assets assets
COPY --from=build /source/dist dist
COPY --from=build /source/examples examples
COPY --from=build /source/generated/openapi.json generated/
COPY --from=build /source/migrations migrations
RUN chmod +x dist/node/src/cli/main.js \
  && ln -s /opt/yinzheng/dist/node/src/cli/main.js /usr/local/bin/yinzheng \
  && install -d -o node -g node -m 700 /data

USER node
ENV YINZHENG_DATA=/data YINZHENG_HOST=0.0.0.0 YINZHENG_PORT=8642
VOLUME /data
EXPOSE 8642
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:8642/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
# tini reaps the browser's orphaned processes.
ENTRYPOINT ["tini", "--"]
CMD ["yinzheng", "serve"]
