* Два ремесла в одной армии. Потомок получает Z и меняет его, поэтому дети
* пахарей — налётчики, а дети налётчиков — пахари.
       Y=1 Y-Z Z=Y     * Z становится равным 1 − Z
       R               * сходим с дорожки родителя
work:  Z>0.raid

farm:  F.stuck F.stuck F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck F.stuck F.stuck G.farm
stuck: C.guard
       R.rest G.farm
rest:  P.bite P.bite G.stuck

raid:  F.bump F.bump F.bump F.bump F.bump F.bump
       C.guard G.raid  * налётчик останавливается поискать добычу
bump:  C.guard
       L.bump G.raid

* Подпрограмма: возвращается, если рядом нет врага.
guard: N>0.alarm Q
alarm: K               * из боя возврата нет
       I.bite R I.bite R I.bite R I.bite G.work
bite:  A.work A.work A.work A.work A.work G.bite
