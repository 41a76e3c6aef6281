name: pizzabattle
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[dask]
