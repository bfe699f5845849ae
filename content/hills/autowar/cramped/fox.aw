* name: Fox
* about: Leaves an even fight, and comes back from the side.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      W.bump G.run

bump: I.bite R.bump G.run

* Strike twice. Have we gained?
bite: X=E A.run A.run
      X+1 E>X.bite

* No: go round. A blow from the side
* takes 10, and head-on only 5.
      R.bump F.bump
      L.bump F.bump
      L.bump G.run
