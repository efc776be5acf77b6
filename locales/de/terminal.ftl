# What only the terminal shows.

terminal-team = Das Team
terminal-bear = Der Bär
