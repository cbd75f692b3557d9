"""Brings in the files that clinics have: patients, appointments and busy times.

`reading.read_file` turns bytes into rows and touches no store: `files` finds the cells, `headings`
and `columns` say what each column holds, and `cells` and `dates` read the values. `writing.write`
puts the rows in, through one writer for each kind of file. `undo.undo` takes an import back.
"""
