"""What games read and give: positions, records, events, views and results."""
