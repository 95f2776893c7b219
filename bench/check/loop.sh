#!/usr/bin/env bash
# loop.sh SECONDS GENERATOR REFERENCE PROGRAM: the stress test that people write for themselves.
# Prints how many inputs it tried.
read -ra generator <<<"$2"
read -ra reference <<<"$3"
read -ra program <<<"$4"
end=$((${EPOCHREALTIME/[.,]/} + $1 * 1000000))

for ((tried = 0; ${EPOCHREALTIME/[.,]/} < end; tried++)); do
  "${generator[@]}" "$tried" >input || exit
  "${reference[@]}" <input >expected || exit
  "${program[@]}" <input >actual || exit
  diff -w expected actual >&2 || exit
done
echo "$tried"
