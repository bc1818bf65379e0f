<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-replay">
    <comment>Sandtable replay or capture</comment>
    <icon name="sandtable"/>
    <magic priority="60">
      <match type="string" offset="0" value="\211SANDRP\n"/>
      <match type="string" offset="0" value="\211SANDCP\n"/>
    </magic>
  </mime-type>
</mime-info>
