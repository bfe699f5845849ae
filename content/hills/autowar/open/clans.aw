* name: Clans
* about: Has farmers and raiders. The register Z says which a robot is.
* Two jobs in one army. A child inherits Z and
* changes it, so a farmer's child is a raider,
* and a raider's child is a farmer.
       Y=1 Y-Z Z=Y  * Z becomes 1 − Z
       R            * do not follow the parent
work:  Z>0.raid

* A farmer walks, and rests when it has no room.
farm:  F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck G.farm
stuck: C.guard
       R.rest G.farm
rest:  P.bite P.bite G.stuck

* A raider often stops to check for enemies.
raid:  F.bump F.bump F.bump
       F.bump F.bump F.bump
       C.guard G.raid
bump:  C.guard
       L.bump G.raid

* A subroutine. It goes back only if
* no enemy is next to the robot.
guard: N>0.alarm Q
alarm: K            * stay and fight
       I.bite R I.bite R I.bite R I.bite
       G.work
bite:  A.work A.work A.work A.work A.work
       G.bite
