title: "Largest value"
