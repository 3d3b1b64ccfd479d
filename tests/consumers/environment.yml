# The programs that exported networks are written for.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - numpy
  - matplotlib-base
  - pytorch-cpu
  - onnx
