* name: Hound
* about: Follows an enemy that slips away.
run:   F.bump F.bump F.bump F.bump
       F.bump F.bump F.bump F.bump
       R.bump G.run

bump:  I.bite R.bump G.run

bite:  A.chase A.chase A.chase A.chase
       A.chase A.chase A.chase A.chase G.bite

* It has gone. Step into its place,
* and look ahead, right and left.
chase: F.bump I.bite
       R I.bite
       L L I.bite G.run
