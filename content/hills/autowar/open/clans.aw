* name: Clans
* about: Farmers and raiders, told apart by an inherited register.
* Two trades in one army. A child inherits
* Z and flips it, so farmers bear raiders
* and raiders bear farmers.
       Y=1 Y-Z Z=Y  * Z becomes 1 − Z
       R            * leave the parent's lane
work:  Z>0.raid

* A farmer walks, and rests when hemmed in.
farm:  F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck G.farm
stuck: C.guard
       R.rest G.farm
rest:  P.bite P.bite G.stuck

* A raider stops to look for prey.
raid:  F.bump F.bump F.bump
       F.bump F.bump F.bump
       C.guard G.raid
bump:  C.guard
       L.bump G.raid

* A subroutine, which returns only if
* no enemy is next door.
guard: N>0.alarm Q
alarm: K            * no return from a fight
       I.bite R I.bite R I.bite R I.bite
       G.work
bite:  A.work A.work A.work A.work A.work
       G.bite
