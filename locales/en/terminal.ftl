# What only the terminal shows.

terminal-team = The team
terminal-bear = The bear
