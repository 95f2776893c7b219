<?xml version="1.0" encoding="utf-8"?>
<problem short-name="second">
  <names><name language="english" value="The second largest distinct value, or 0"/></names>
  <judging>
    <testset name="tests">
      <time-limit>1000</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>2</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true"/>
        <test method="generated" cmd="gen 200 9"/>
      </tests>
    </testset>
  </judging>
  <files>
    <executables><executable><source path="files/gen.py" type="python.3"/></executable></executables>
  </files>
  <assets>
    <checker name="std::ncmp.cpp" type="testlib"/>
    <validators><validator><source path="files/validator.py" type="python.3"/></validator></validators>
    <solutions>
      <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
      <solution tag="wrong-answer"><source path="solutions/sorted.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>
