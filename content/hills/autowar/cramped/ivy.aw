* name: Ivy
* about: Turns after every four steps, leaving children that walk off at once.
* A child gives its energy back,
* turns right, and walks off.
      T50.sow
bump: I.bite R.bump

* On a small field a straight row soon meets its
* own start. So turn left after four steps.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      L.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite
