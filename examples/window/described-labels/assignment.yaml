world: { edges: torus }
picture: { colours: { dead: "#000000", alive: "#ffff00" } }
accepts: [window]
window:
  board: clicks
  colours: picture
  controls:
    start: [Start, Run, Resume]
    pause: [Pause, Stop]
    step: [Step, Next step]
    random: [Random, Start over]
    clear: Clear
    speed: { labels: Delay, fastest: lowest }
