* name: Snail
* about: Walks in a widening spiral, so its army stays close together.
* Each side is two steps longer than the last.
* Children start spirals of their own, so the
* army stays together, away from early fights.
coil: F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      G.coil

* After any meeting, start a new spiral.
bump: I.bite R.bump G.coil

bite: A.coil A.coil A.coil A.coil A.coil
      A.coil A.coil A.coil A.coil A.coil G.bite
