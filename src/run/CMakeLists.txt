upsolve_room(run LINKS upsolve_model Threads::Threads)
