* name: Кланы
* about: В армии есть пахари и налётчики. Роль робота записана в регистре Z.
* Две роли в одной армии. Потомок наследует
* Z и меняет его: у пахарей рождаются налётчики,
* а у налётчиков — пахари.
       Y=1 Y-Z Z=Y  * Z становится 1 − Z
       R            * не идём за родителем
work:  Z>0.raid

* Пахарь ходит, а в тесноте отдыхает.
farm:  F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck
       F.stuck F.stuck F.stuck F.stuck G.farm
stuck: C.guard
       R.rest G.farm
rest:  P.bite P.bite G.stuck

* Налётчик часто проверяет, нет ли врагов.
raid:  F.bump F.bump F.bump
       F.bump F.bump F.bump
       C.guard G.raid
bump:  C.guard
       L.bump G.raid

* Подпрограмма. Возвращается, только если
* рядом нет врага.
guard: N>0.alarm Q
alarm: K            * остаёмся драться
       I.bite R I.bite R I.bite R I.bite
       G.work
bite:  A.work A.work A.work A.work A.work
       G.bite
