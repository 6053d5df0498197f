"""What any live thing needs: outboxes, audiences, and work that nobody waits for."""
