* Grazes near the place of its birth, and bites whoever gets in its way.
      O         * a newborn starts here: this cell is home
roam: F.bump F.bump F.bump
      D<6.roam  * still close to home: walk on
      W G.roam  * too far: WHERE turns homewards

bump: I.bite
      R G.roam  * only an ally: go round it

bite: A.roam A.roam A.roam G.bite
