problem_format_version: 2025-09
uuid: 7d0c2f4e-51b3-4a86-9c17-3e8a60d5b942
name: Two factors
limits:
  time_limit: 1
