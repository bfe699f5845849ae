* name: Гончая
* about: Гонится за врагом, который ускользнул.
run:   F.bump F.bump F.bump F.bump
       F.bump F.bump F.bump F.bump
       R.bump G.run

bump:  I.bite R.bump G.run

bite:  A.chase A.chase A.chase A.chase
       A.chase A.chase A.chase A.chase G.bite

* Враг пропал. Шагнём на его место
* и посмотрим вперёд, вправо и влево.
chase: F.bump I.bite
       R I.bite
       L L I.bite G.run
