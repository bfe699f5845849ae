* name: Fox
* about: If nobody is winning a fight, it goes round and bites from the side.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      W.bump G.run

bump: I.bite R.bump G.run

* Bite twice. Have we gained energy?
bite: X=E A.run A.run
      X+1 E>X.bite

* No: go round. A bite from the side
* takes 10, and head-on only 5.
      R.bump F.bump
      L.bump F.bump
      L.bump G.run
