" Save this as ~/.vim/compiler/upsolve.vim, or for Neovim as ~/.config/nvim/compiler/upsolve.vim.
" After :compiler upsolve, :make checks the current file and jumps to the line. :copen shows the report.
let current_compiler = 'upsolve'
CompilerSet makeprg=upsolve\ check\ $*\ %:S
" A place is never indented, so a line of the input that looks like one is left alone.
CompilerSet errorformat=%\\S%\\@=%f:%l:%c:\ %m
