# What only the terminal shows.

terminal-team = L'équipe
terminal-bear = L'ours
