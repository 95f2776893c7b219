upsolve_room(check LINKS upsolve_run upsolve_model)
