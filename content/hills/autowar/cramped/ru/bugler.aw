* name: Горнист
* about: В драке посылает сообщение, и союзники поблизости поворачивают к нему.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Всё равно поворачивать: проверим сообщения.
bump: I.call H.turn
turn: R.bump G.run

* Сюда ведёт сообщение. WHERE повернёт
* к тому, кто его послал.
help: K W.bump G.run

* На маленьком поле 3 клетки — это далеко.
call: S3.help
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
