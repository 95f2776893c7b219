upsolve_room(support LINKS fmt::fmt)
