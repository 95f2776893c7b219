# shellcheck shell=sh
# The checker follows testlib: it takes three files, and exits with 0 for a right output.

# grade INPUT OUTPUT ANSWER MESSAGE prints accepted, rejected, failed or "points N".
grade() {
  program "$1" "$2" "$3" >"$4" 2>&1
  status=$?
  if grep -aq '^partially correct' "$4"; then
    echo rejected
  elif [ $status = 7 ] && grep -aq '^points ' "$4"; then
    awk '/^points / { print $1, $2; exit }' "$4"
  elif [ $status = 0 ]; then
    echo accepted
  elif [ $status -le 2 ] || [ $status = 7 ] ||
    grep -aEq '^(wrong output format|unexpected eof)' "$4"; then
    echo rejected
  else
    echo failed
  fi
}

# Points are full marks if they are at least those of the answer itself.
has_full_marks() {
  printf '%s\n' "$1" "$2" | awk '
    NR == 1 { earned = $2 }
    NR == 2 { exit !($1 == "points" && ($2 == $2 + 0 && earned == earned + 0 ? earned >= $2 : earned == $2)) }'
}

# validate INPUT ANSWER FEEDBACK reads the output, and returns 42 if it is right and 43 if not.
validate() {
  prepare >"$3/prepared_output"
  prepare <"$2" >"$3/prepared_answer"
  given=$(grade "$1" "$3/prepared_output" "$3/prepared_answer" "$3/judgemessage.txt")
  case $given in points*)
    full=$(grade "$1" "$3/prepared_answer" "$3/prepared_answer" "$3/own_message")
    has_full_marks "$given" "$full" && given=accepted || given=rejected
  esac
  rm -f "$3/prepared_output" "$3/prepared_answer" "$3/own_message"
  case $given in
    accepted) return 42 ;;
    rejected) return 43 ;;
    *) return 1 ;;
  esac
}
