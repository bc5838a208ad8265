name: weekly-todos
description: Files tickets for new TODO comments.
agent: todo-keeper
input: Go through the TODO comments.
tools: [read, search, think, "todo.*", oz.ask_colleague]
# To have `oz0 serve` fire it, name your repository and a time:
# cwd: ~/code/my-project
# schedule: "0 9 * * 1"
# timezone: Europe/Berlin
