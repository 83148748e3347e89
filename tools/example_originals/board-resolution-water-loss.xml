<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:body>
    <w:p>
      <w:pPr><w:spacing w:after="480"/><w:jc w:val="center"/></w:pPr>
      <w:r><w:rPr><w:caps/><w:spacing w:val="40"/></w:rPr><w:t>Board of Marrowfen Water</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="240"/><w:outlineLvl w:val="0"/></w:pPr>
      <w:r><w:rPr><w:b/><w:sz w:val="32"/></w:rPr><w:t>Board resolution 2024/17 on water loss</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="160"/></w:pPr>
      <w:r><w:t>At its meeting of 22 October 2024 the board resolved as follows.</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="160"/><w:ind w:left="567"/></w:pPr>
      <w:r><w:t xml:space="preserve">Non-revenue water, being all water put into supply and not billed, shall be brought down to </w:t></w:r>
      <w:r><w:rPr><w:b/></w:rPr><w:t>no more than 15%</w:t></w:r>
      <w:r><w:t xml:space="preserve"> of supply by the end of 2028.</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="160"/><w:ind w:left="567"/></w:pPr>
      <w:r><w:t>For planning, water that leaks shall be valued at its production cost of $0.42 a cubic metre, and water delivered but not billed at the tariff of $1.85.</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="160"/><w:ind w:left="567"/></w:pPr>
      <w:r><w:t>Every confirmed leak on a public main shall be repaired within ten working days.</w:t></w:r>
    </w:p>
    <w:p>
      <w:pPr><w:spacing w:after="720"/><w:ind w:left="567"/></w:pPr>
      <w:r><w:t>An audit of losses shall be laid before the board each spring.</w:t></w:r>
    </w:p>
    <w:p>
      <w:r><w:rPr><w:color w:val="666666"/><w:sz w:val="16"/></w:rPr><w:t>Invented for the Anchorpress example. Nothing here is real.</w:t></w:r>
    </w:p>
    <w:sectPr><w:pgSz w:w="11906" w:h="16838"/></w:sectPr>
  </w:body>
</w:document>
