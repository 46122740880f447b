#!/bin/sh
# Creates TEMPORAL_NAMESPACE at TEMPORAL_ADDRESS unless it is there. The server's port opens before it is ready.
set -eu

for _ in $(seq 60); do
  temporal operator namespace describe --namespace "$TEMPORAL_NAMESPACE" >/dev/null 2>&1 && exit 0
  temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention "$HISTORY_RETENTION" || sleep 2
done
exit 1
