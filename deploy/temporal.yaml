# Temporal's dynamic configuration. Give a cluster of your own the same.

# A single review goes ahead of batches, and batches share what is left. That is exact only within one partition.
matching.enableFairness:
  - value: true
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1

# At the default of 20, each step waits about 100 ms to be handed out.
history.transferProcessorMaxPollRPS:
  - value: 1000
system.enableActivityEagerExecution:
  - value: true
