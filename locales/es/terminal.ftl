# What only the terminal shows.

terminal-team = El equipo
terminal-bear = El oso
