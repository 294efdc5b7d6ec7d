input: { format: grid, alive: "*" }
accepts: [window]
window:
  board: file
  colours: free
  title: Life
  delay: 0.25
  controls: { start: Play, pause: Pause, load: Open, save: Save }
