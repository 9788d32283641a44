"""What a user can ask. Each feature has one request, one function and one reply."""
