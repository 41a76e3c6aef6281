name: pizzabattle
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - distributed>=2024.8
  - filelock>=3.12
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - joblib>=1.5
  - jupyterlab>=4.2
  - markupsafe>=2.1
  - matplotlib-base>=3.8
  - msgspec>=0.19
  - numba>=0.60
  - numpy>=1.26
  - openpyxl>=3.1
  - pandas>=2.2
  - psutil>=5.9
  - rich>=13
  - segno>=1.6
  - traitlets>=5.9
  - typer>=0.15
  - voila>=0.5.11
  - pip
  - pip:
      - fluent.runtime>=0.4
      - --editable .
