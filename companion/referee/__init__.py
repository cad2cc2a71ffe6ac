"""One game in play: answers, actions, undo and resume."""
