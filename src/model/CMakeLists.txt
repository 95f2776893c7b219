upsolve_room(model LINKS upsolve_format)
