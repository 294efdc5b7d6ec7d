accepts: [window]
window:
  board: clicks
  arguments: ["{rows}", "{columns}"]
  colours: free
  controls:
    start: Run
    pause: Stop
    step: Step
    speed: { labels: Speed, fastest: highest }
