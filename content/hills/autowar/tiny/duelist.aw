* name: Duelist
* about: Stays in a fight only while it is winning.
walk: F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      G.walk

bump: I.duel
      W.bump G.walk

* Save the energy, bite three
* times, and compare.
duel: X=E
      A.walk A.walk A.walk
      E>X.duel
* Not winning: turn and walk away.
      R
