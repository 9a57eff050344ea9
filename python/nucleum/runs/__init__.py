"""What all long runs share: the plan, the folder, resuming, bots' processes and the cluster."""
